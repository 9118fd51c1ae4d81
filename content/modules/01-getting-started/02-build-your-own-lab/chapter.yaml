id: 2
title: Build Your Own Lab
description: Set up two virtual machines on a private network, prove that they are isolated, and learn to undo any mistake.
video: video.mp4
durationSeconds: 89
