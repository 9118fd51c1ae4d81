id: 8
title: Reverse Shell with Metasploit
summary: Learn how remote control of a machine works, what gives it away and how to respond.
chapters:
  - 18-how-a-reverse-shell-works
  - 19-metasploit-and-the-defender
