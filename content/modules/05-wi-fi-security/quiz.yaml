title: Wi-Fi Monitor Mode and Handshakes
questions:
  - id: wi-fi-security-monitor-mode
    chapter: 9
    question: What does a Wi-Fi adapter do in monitor mode?
    options:
      - It reports the frames that it hears on one channel
      - It decrypts the traffic of nearby networks
      - It alerts the router when a new device joins
      - It joins several networks at the same time
    correctAnswer: It reports the frames that it hears on one channel
    explanation: Monitor mode listens without joining a network. Encrypted data remains unreadable without the keys.

  - id: wi-fi-security-handshake-purpose
    chapter: 9
    question: What does the WPA2 four-way handshake achieve?
    options:
      - Both sides prove they know the key and agree session keys
      - Both sides choose the quietest channel
      - The router gives the device an IP address and a DNS server
      - The device sends the passphrase for the router to compare
    correctAnswer: Both sides prove they know the key and agree session keys
    explanation: Each side proves that it holds the key without sending it, and random numbers make fresh keys for the session.

  - id: wi-fi-security-dictionary-success
    chapter: 10
    question: When does a dictionary attack on a recorded handshake succeed?
    options:
      - When the attacker stays in range for long enough
      - When the network's name is visible
      - When the passphrase is among the guesses
      - When the router has no limit on failed logins
    correctAnswer: When the passphrase is among the guesses
    explanation: The attack tests candidates offline. If the passphrase is not one of them, it finds nothing.

  - id: wi-fi-security-strongest-passphrase
    chapter: 10
    question: Which way of choosing a Wi-Fi passphrase is strongest?
    options:
      - A ten-digit mobile number
      - A long line from a favourite song
      - A name with a symbol and a year added
      - Six words picked by rolling dice
    correctAnswer: Six words picked by rolling dice
    explanation: Strength comes from random choice. Lyrics, names and phone numbers are all in attackers' lists.

  - id: wi-fi-security-best-mode
    chapter: 11
    question: All your devices support every option. Which security mode should you choose?
    options:
      - WPA2 with WPS
      - WEP with a long key
      - WPA2 with TKIP
      - WPA3 with SAE
    correctAnswer: WPA3 with SAE
    explanation: WPA3 resists offline guessing and requires protected management frames. WEP, TKIP and WPS all have known weaknesses.
