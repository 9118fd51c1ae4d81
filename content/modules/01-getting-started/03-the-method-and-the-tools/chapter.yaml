id: 3
title: The Method and the Tools
description: The stages of a security test, what the best-known tools are for, and a first look at your own machine's open ports.
video: video.mp4
durationSeconds: 88
