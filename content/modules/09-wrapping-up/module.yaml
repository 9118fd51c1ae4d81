id: 9
title: Wrapping it up!
summary: Bring it all together, write your first report and plan what to learn next.
chapters:
  - 20-bug-bounty-and-next-steps
