id: 20
title: Bug Bounty and Next Steps
description: A PDF guide to reading a programme's rules, writing a report that gets fixed, and planning what to learn next.
pdf: guide.pdf
durationSeconds: 900
