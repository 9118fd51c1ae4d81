id: 10
title: Dictionary Attacks and Strong Passphrases
description: A PDF guide to why weak Wi-Fi passphrases fall, and how to choose one that will not.
pdf: guide.pdf
durationSeconds: 240
publicGuide: true
