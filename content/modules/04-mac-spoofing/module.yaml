id: 4
title: MAC Address Spoofing
summary: Find out why a hardware address is easy to change and what a network should trust instead.
chapters:
  - 08-mac-addresses-and-spoofing
