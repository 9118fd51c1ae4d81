id: 2
title: The Linux Terminal
summary: Move around a Linux machine, read its files and permissions, and see what is running.
chapters:
  - 04-find-your-way-in-the-terminal
