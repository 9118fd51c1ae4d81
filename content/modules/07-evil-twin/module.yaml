id: 7
title: Evil Twin Method
summary: Recognise a copied Wi-Fi network and its fake sign-in page, and set up devices to refuse them.
chapters:
  - 15-how-an-evil-twin-works
  - 16-fake-portals-and-phishing
  - 17-detect-and-stop-an-evil-twin
