questions:
  - id: evil-twin-name-proves
    chapter: 15
    question: A hotspot has your hotel's name and a very strong signal. What does that prove about who runs it?
    options:
      - It is the hotel's, since a copy would be weaker
      - Nothing, since anyone nearby can use the name
      - It is the hotel's, since names must be registered
      - It is a twin, since real signals are weaker
    correctAnswer: Nothing, since anyone nearby can use the name
    explanation: Anyone can choose any name, and signal strength mostly reflects distance.

  - id: evil-twin-twin-sees
    chapter: 15
    question: You visit an HTTPS site through an evil twin and get no warning. What can the twin usually learn?
    options:
      - The site's session cookie
      - Which site you connected to
      - The paths of the pages you read
      - The password that you typed
    correctAnswer: Which site you connected to
    explanation: Addresses and usually the site's name are visible. HTTPS encrypts paths, cookies and form contents.

  - id: evil-twin-public-passphrase
    chapter: 15
    question: A café writes its WPA2 passphrase on the wall. Why does that not prevent a twin?
    options:
      - The impostor can use the same passphrase
      - Phones ignore passphrases on strong signals
      - A twin can read the passphrase from beacons
      - WPA2 skips the handshake for saved networks
    correctAnswer: The impostor can use the same passphrase
    explanation: The handshake proves only that both sides know the passphrase. A public one does not identify the network's owner.

  - id: evil-twin-certificate-warning
    chapter: 15
    question: On public Wi-Fi, your bank's site shows a certificate warning. What should you do?
    options:
      - Continue in a private window
      - Try the HTTP version of the site
      - Continue if the address is spelled correctly
      - Stop and switch to mobile data
    correctAnswer: Stop and switch to mobile data
    explanation: The warning means that the browser could not verify the site. Going on would give up the protection of HTTPS.

  - id: evil-twin-read-domain
    chapter: 16
    question: Whose domain serves `https://example.com.example.net/login`?
    options:
      - The owner of `example.com`
      - The owner of `com.example`
      - The owner of `example.net`
      - Both owners, jointly
    correctAnswer: The owner of `example.net`
    explanation: Read a host name from the right. Everything before `example.net` is a subdomain that its owner chose.

  - id: evil-twin-padlock
    chapter: 16
    question: What does a browser's padlock tell you?
    options:
      - The page has been scanned for malware
      - The Wi-Fi network that you joined is genuine
      - The connection to that domain is encrypted
      - The site's owner has been checked for honesty
    correctAnswer: The connection to that domain is encrypted
    explanation: A padlock is about the connection to the domain shown. Phishing sites can have valid certificates for their own domains.

  - id: evil-twin-root-certificate
    chapter: 16
    question: A Wi-Fi portal asks you to install a root certificate. What is the danger?
    options:
      - Your MAC address would become permanent
      - Its owner could read your HTTPS traffic
      - Sites would stop accepting your passwords
      - Your saved Wi-Fi passphrases would be erased
    correctAnswer: Its owner could read your HTTPS traffic
    explanation: A trusted root can vouch for any site, which lets its owner impersonate them without a warning.

  - id: evil-twin-after-phishing
    chapter: 16
    question: You typed your email password into a fake portal. What should you do from a trusted network?
    options:
      - Turn on a VPN before you next sign in
      - Change it and sign out other sessions
      - Forget the network and change your MAC address
      - Clear your browser's history and cookies
    correctAnswer: Change it and sign out other sessions
    explanation: The attacker has the password and may already be signed in. Only changing it and ending the sessions removes that access.

  - id: evil-twin-enterprise-check
    chapter: 17
    question: Which device setting protects enterprise Wi-Fi logins from a twin?
    options:
      - Preferring the access point with the best signal
      - Using a random MAC address for the network
      - Validating the authentication server's certificate and name
      - Connecting on the 5 GHz band
    correctAnswer: Validating the authentication server's certificate and name
    explanation: A twin cannot present the real authentication server's certificate, so a device that checks it refuses to sign in.

  - id: evil-twin-wids
    chapter: 17
    question: How does a wireless intrusion detection system spot an impostor?
    options:
      - It decrypts the traffic of nearby devices
      - It compares the access points it hears with an inventory
      - It scans employees' laptops for malware
      - It tries common passphrases on nearby networks
    correctAnswer: It compares the access points it hears with an inventory
    explanation: A WIDS listens continuously and reports access points that do not match the known ones.

  - id: evil-twin-twin-response
    chapter: 17
    question: You suspect a twin in your office. What is the right response?
    options:
      - Force its users off with forged frames
      - Join it and try to sign in to its administration page
      - Jam its channel until the owner switches it off
      - Warn users, record details and call site security
    correctAnswer: Warn users, record details and call site security
    explanation: Protect people and collect evidence. Attacking it may be illegal, and it could be a neighbour's equipment.

  - id: evil-twin-enhanced-open
    chapter: 17
    question: What does Enhanced Open (OWE) give a public network?
    options:
      - Both encryption and proof of who runs it
      - A separate password for each visitor
      - Encryption, without proof of who runs it
      - Proof of who runs it, without encryption
    correctAnswer: Encryption, without proof of who runs it
    explanation: OWE protects against passive listeners. It does not authenticate the access point, so a twin is still possible.
