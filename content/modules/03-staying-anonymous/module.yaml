id: 3
title: Tools for Staying Anonymous
summary: See what Tor, proxies and VPNs hide, from whom, and where each one leaks.
chapters:
  - 05-how-tor-works
  - 06-proxies-and-proxychains
  - 07-what-a-vpn-does
