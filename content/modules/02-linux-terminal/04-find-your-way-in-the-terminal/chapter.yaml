id: 4
title: Find Your Way in the Terminal
description: Move around, read and search files, understand permissions and see what is running on a Linux machine.
video: video.mp4
durationSeconds: 92
