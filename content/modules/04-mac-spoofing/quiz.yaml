title: MAC Spoofing
questions:
  - id: mac-spoofing-mac-length
    chapter: 8
    question: How long is a MAC address?
    options:
      - '128 bits'
      - '64 bits'
      - '32 bits'
      - '48 bits'
    correctAnswer: '48 bits'
    explanation: A MAC address is 48 bits, written as six pairs of hexadecimal digits. IPv4 addresses have 32 bits and IPv6 addresses 128.

  - id: mac-spoofing-mac-reach
    chapter: 8
    question: Which of these receives your laptop's MAC address when you browse from home?
    options:
      - A public DNS server
      - Your own Wi-Fi router
      - The website that you visit
      - The site's hosting company
    correctAnswer: Your own Wi-Fi router
    explanation: A MAC address is used on the local link only. The router builds a new frame for the next hop.

  - id: mac-spoofing-spoofing-changes
    chapter: 8
    question: What does MAC spoofing change?
    options:
      - The key that encrypts the Wi-Fi link
      - The public IP address that websites see
      - The source address that is placed in outgoing frames
      - The factory address stored inside the adapter
    correctAnswer: The source address that is placed in outgoing frames
    explanation: The operating system sends a different value. The hardware, the public IP address and the network's passphrase stay as they were.

  - id: mac-spoofing-mac-filter
    chapter: 8
    question: Why is a list of allowed MAC addresses weak protection for Wi-Fi?
    options:
      - Routers check just the maker's prefix
      - Allowed addresses can be seen and copied
      - The list switches off WPA2 encryption
      - The list is cleared when the router restarts
    correctAnswer: Allowed addresses can be seen and copied
    explanation: Addresses in Wi-Fi frame headers are not encrypted, and a device can claim any address it likes.

  - id: mac-spoofing-random-mac
    chapter: 8
    question: Why do phones use a different random MAC address on each network?
    options:
      - To get a faster share of the channel
      - To encrypt their traffic on open networks
      - To make it harder to track them from place to place
      - To hide their IP address from websites
    correctAnswer: To make it harder to track them from place to place
    explanation: A fixed address would let separate networks recognise the same device. A random one does not encrypt anything or hide an IP address.
