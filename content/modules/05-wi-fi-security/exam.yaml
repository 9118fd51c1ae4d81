questions:
  - id: wi-fi-security-bssid
    chapter: 9
    question: What does a BSSID identify?
    options:
      - One session of a connected device
      - One radio of an access point
      - The name shown in the Wi-Fi menu
      - The cipher that a network uses
    correctAnswer: One radio of an access point
    explanation: The BSSID is the MAC address of an access point's radio. The network's name is the SSID.

  - id: wi-fi-security-pmf
    chapter: 9
    question: Which feature makes devices ignore forged deauthentication frames?
    options:
      - Wi-Fi Protected Setup
      - Client isolation on the router
      - MAC address filtering
      - Protected Management Frames
    correctAnswer: Protected Management Frames
    explanation: PMF, also called 802.11w, lets a device check that a disconnect message really came from its access point.

  - id: wi-fi-security-passive-listener
    chapter: 9
    question: Why can a router not detect someone who is only listening in monitor mode?
    options:
      - The listener's frames are encrypted
      - The listener is on a different band
      - The listener uses a hidden SSID
      - The listener transmits nothing
    correctAnswer: The listener transmits nothing
    explanation: Receiving radio leaves no trace. That is why the network must stay safe even when it is recorded.

  - id: wi-fi-security-handshake-contents
    chapter: 9
    question: What does a recorded WPA2 handshake give an attacker?
    options:
      - A way to check passphrase guesses
      - The password of the router's admin page
      - A session key that is ready to use
      - The passphrase in a reversible encoding
    correctAnswer: A way to check passphrase guesses
    explanation: The passphrase is never sent, but a guess can be checked against the handshake's integrity code.

  - id: wi-fi-security-offline
    chapter: 10
    question: Why does a limit on failed logins not stop a dictionary attack on a WPA2 handshake?
    options:
      - The attack resets the router's counter
      - The guesses arrive too slowly to be counted
      - Each guess is sent from a different MAC address
      - The guesses are tested on the attacker's own computer
    correctAnswer: The guesses are tested on the attacker's own computer
    explanation: The attack is offline. The router never sees a guess, so it has nothing to count.

  - id: wi-fi-security-predictable-pattern
    chapter: 10
    question: Why is `Cricket@2024` a weak passphrase?
    options:
      - It has too few kinds of character
      - Its symbol is dropped when the key is made
      - It is a common word in a common pattern
      - It is shorter than the WPA2 minimum length
    correctAnswer: It is a common word in a common pattern
    explanation: Guessing software tries capitals, symbols and years on common words first. Meeting password rules does not make a choice random.

  - id: wi-fi-security-extra-word
    chapter: 10
    question: You add one more random word, from a list of 7,776, to a passphrase. What happens to the number of possibilities?
    options:
      - It is multiplied by 7,776
      - It is roughly doubled
      - It is multiplied by 26
      - It grows by exactly 7,776
    correctAnswer: It is multiplied by 7,776
    explanation: Each old possibility can be followed by any of the 7,776 words, so the total is multiplied.

  - id: wi-fi-security-wpa3-guessing
    chapter: 10
    question: How does WPA3-Personal improve on WPA2-Personal?
    options:
      - The network's name is hidden from people nearby
      - The passphrase is replaced automatically each day
      - Unknown MAC addresses are refused by the access point
      - A recorded exchange cannot be used to test guesses
    correctAnswer: A recorded exchange cannot be used to test guesses
    explanation: WPA3's SAE exchange gives a listener nothing to check guesses against offline.

  - id: wi-fi-security-wps
    chapter: 11
    question: Why should WPS be turned off?
    options:
      - It broadcasts the passphrase in each beacon
      - It forces the network to fall back to WEP
      - It opens the settings page to the whole internet
      - Its PIN has few enough possibilities to guess
    correctAnswer: Its PIN has few enough possibilities to guess
    explanation: The PIN is checked in two halves, which leaves about 11,000 possibilities, and a correct PIN reveals the passphrase.

  - id: wi-fi-security-smart-camera
    chapter: 11
    question: Where should a rarely updated smart camera be connected?
    options:
      - On the main network, with a fixed address
      - On a separate guest network
      - On a port forwarded from the internet
      - On the main network, behind a MAC filter
    correctAnswer: On a separate guest network
    explanation: Separation keeps a compromised camera away from your other devices.

  - id: wi-fi-security-hidden-name
    chapter: 11
    question: Why does hiding a network's name add little security?
    options:
      - The name can be worked out from the channel
      - The name is revealed each time that a device joins
      - Hiding it shortens the passphrase
      - Hidden networks cannot use encryption
    correctAnswer: The name is revealed each time that a device joins
    explanation: Devices send the name when they connect, and anyone listening can read it.

  - id: wi-fi-security-changed-dns
    chapter: 11
    question: Your router's DNS servers were changed by an intruder. What is the best response?
    options:
      - Reset it, update it and set new passwords
      - Restart it and move to a different channel
      - Hide the network's name from nearby devices
      - Block the intruder's MAC address and carry on
    correctAnswer: Reset it, update it and set new passwords
    explanation: You cannot tell what else was changed. Start from factory settings, close known flaws and replace both passwords.
