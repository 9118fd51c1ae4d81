title: Certified Ethical Hacking Course
modules:
  - 01-getting-started
  - 02-linux-terminal
  - 03-staying-anonymous
  - 04-mac-spoofing
  - 05-wi-fi-security
  - 06-web-exploitation
  - 07-evil-twin
  - 08-reverse-shell
  - 09-wrapping-up
tracks:
  - title: Linux and Terminal Basics
    summary: The rules of ethical testing, a lab of your own and the commands you will use every day.
    modules: [1, 2]
  - title: Networking and Scanning
    summary: How devices find and trust each other on wired and wireless networks, and how that trust is abused and defended.
    modules: [4, 5, 7]
  - title: Web Hacking Techniques
    summary: SQL injection, cross-site scripting and broken access control, each with its fix.
    modules: [6]
  - title: Tools of the Trade
    summary: What Tor, Proxychains and VPNs do, and what they cannot do.
    modules: [3]
  - title: Real-World Exploitation and Bug Hunting
    summary: Reverse shells and Metasploit as a defender sees them, then bug bounties and report writing.
    modules: [8, 9]
