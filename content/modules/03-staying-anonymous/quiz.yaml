title: Tor and Anonymity
questions:
  - id: staying-anonymous-relay-sees-you
    chapter: 5
    question: Which part of a Tor connection sees your real IP address?
    options:
      - The website
      - The exit relay
      - The guard relay
      - The middle relay
    correctAnswer: The guard relay
    explanation: You connect directly to the guard. It knows your address, but not the site that you are visiting.

  - id: staying-anonymous-tor-sign-in
    chapter: 5
    question: You sign in to your personal email through Tor Browser. What does the email provider learn?
    options:
      - Which account you are, but not your home IP address
      - Neither your account nor your IP address
      - Both your account and your home IP address
      - Your home IP address, but not which account you are
    correctAnswer: Which account you are, but not your home IP address
    explanation: Tor hides where you connect from. Signing in tells the site who you are, whatever route you took.

  - id: staying-anonymous-proxychains-reach
    chapter: 6
    question: Which traffic does Proxychains redirect?
    options:
      - Requests from the default web browser
      - UDP and ICMP packets of the program it starts
      - Packets from each program on the computer
      - TCP connections of the program it starts
    correctAnswer: TCP connections of the program it starts
    explanation: Proxychains wraps one program and carries TCP only. Everything else connects as usual.

  - id: staying-anonymous-vpn-local-view
    chapter: 7
    question: You use a full-tunnel VPN on café Wi-Fi. What can the café see?
    options:
      - The VPN server's address and the amount of data
      - The names of the sites that you visit in the tunnel
      - The search terms you type, but not the results
      - The contents of pages that use plain HTTP
    correctAnswer: The VPN server's address and the amount of data
    explanation: The local network sees an encrypted tunnel to one server, with its timing and size. What is inside is hidden from it.

  - id: staying-anonymous-kill-switch
    chapter: 7
    question: What does a VPN's kill switch do?
    options:
      - It erases the provider's logs when you leave
      - It closes sites that are known to hold malware
      - It blocks traffic when the tunnel drops
      - It moves you to a new server every few minutes
    correctAnswer: It blocks traffic when the tunnel drops
    explanation: Without a kill switch, traffic returns to the ordinary connection when the tunnel fails, and you may not notice.
