title: Evil Twin
questions:
  - id: evil-twin-twin-definition
    chapter: 15
    question: What is an evil twin?
    options:
      - A copy of your router's firmware with malware added
      - An access point that imitates a trusted network
      - A second device that is using your IP address
      - A repeater that shares your network's channel
    correctAnswer: An access point that imitates a trusted network
    explanation: An evil twin copies a network's name so that people and devices join it by mistake.

  - id: evil-twin-easiest-to-imitate
    chapter: 15
    question: Which saved network is easiest for an impostor to imitate?
    options:
      - A home network on WPA3
      - A WPA2 hotspot with a private key
      - An office network with EAP-TLS
      - An open network at an airport
    correctAnswer: An open network at an airport
    explanation: An open network has nothing to prove, so a matching name is enough for a device to join.

  - id: evil-twin-portal-passphrase
    chapter: 16
    question: A page says that your router needs the Wi-Fi passphrase to finish an update. What should you do?
    options:
      - Enter it if the page shows the maker's logo
      - Disconnect and check the router yourself
      - Enter it now and change it later in the week
      - Enter it if the browser shows a padlock
    correctAnswer: Disconnect and check the router yourself
    explanation: This is a common false-portal story. Logos can be copied, and a padlock says nothing about honesty.

  - id: evil-twin-phishing-resistant
    chapter: 16
    question: Which way of signing in best resists a fake login page?
    options:
      - A long password
      - A texted code
      - A passkey
      - A security question
    correctAnswer: A passkey
    explanation: A passkey is tied to the real domain, so a lookalike cannot use it. Anything you type can be relayed.

  - id: evil-twin-clearest-sign
    chapter: 17
    question: Which observation most strongly suggests a twin of your protected network?
    options:
      - A neighbour using the same channel
      - A weaker signal in a distant room
      - Your name on both 2.4 and 5 GHz
      - An open network with the same name
    correctAnswer: An open network with the same name
    explanation: Your own name with weaker security is the clearest warning. The other three are normal.
