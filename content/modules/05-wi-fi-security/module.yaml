id: 5
title: Wi-Fi Security Exploits
summary: Understand handshakes and dictionary attacks, then put your own network out of their reach.
chapters:
  - 09-monitor-mode-and-handshakes
  - 10-dictionary-attacks-and-passphrases
  - 11-harden-your-wi-fi
