questions:
  - id: mac-spoofing-oui
    chapter: 8
    question: What does the first half of a factory MAC address identify?
    options:
      - The adapter's maker
      - The operating system
      - The device's country
      - The local network
    correctAnswer: The adapter's maker
    explanation: The prefix, called the OUI, is assigned to the manufacturer.

  - id: mac-spoofing-arp
    chapter: 8
    question: What does ARP do on a local IPv4 network?
    options:
      - It finds the IP address for a domain name
      - It gives new devices an IP address
      - It checks that a MAC address is genuine
      - It finds the MAC address for an IP address
    correctAnswer: It finds the MAC address for an IP address
    explanation: ARP asks which neighbour has an IP address and remembers the reply. It does not verify the answer.

  - id: mac-spoofing-flapping
    chapter: 8
    question: A switch keeps seeing one MAC address on two different ports. What could explain it?
    options:
      - Two devices come from the same maker
      - The device has been given a new IP address
      - The device has connected to a VPN
      - A second device on the network is copying that address
    correctAnswer: A second device on the network is copying that address
    explanation: One address in two places is logged as MAC flapping. Spoofing is one cause, and a network loop is another.

  - id: mac-spoofing-port-authentication
    chapter: 8
    question: Which control makes a device prove its identity before it joins a network?
    options:
      - A MAC address allow-list
      - A hidden network name
      - '802.1X authentication'
      - A fixed IP address
    correctAnswer: '802.1X authentication'
    explanation: '802.1X requires a certificate or credentials. Addresses and names can simply be copied.'

  - id: mac-spoofing-after-spoofing
    chapter: 8
    question: You change your laptop's MAC address and revisit a website from home. What is different for the site?
    options:
      - Nothing, as it did not receive that address
      - It sees a new public IP address for you
      - It sees a laptop from a different maker
      - It can no longer read the cookies it gave you
    correctAnswer: Nothing, as it did not receive that address
    explanation: A MAC address stops at the router. Your public address, cookies and accounts are unaffected.
