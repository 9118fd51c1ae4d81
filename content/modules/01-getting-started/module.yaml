id: 1
title: Getting Started
summary: Learn what makes hacking ethical, build a lab of your own and meet the method behind the tools.
chapters:
  - 01-what-ethical-hacking-is
  - 02-build-your-own-lab
  - 03-the-method-and-the-tools
