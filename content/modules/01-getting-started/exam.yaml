questions:
  - id: getting-started-integrity
    chapter: 1
    question: Someone alters marks in a college database without copying anything. Which property is lost?
    options:
      - Integrity
      - Anonymity
      - Confidentiality
      - Availability
    correctAnswer: Integrity
    explanation: Integrity means that data is changed only by those who are allowed to change it.

  - id: getting-started-outside-scope
    chapter: 1
    question: During a permitted test you notice a server that the scope does not list. What should you do?
    options:
      - Scan it gently and mention it in the report
      - Test it if it carries the client's name
      - Test it if it shares the same address range
      - Leave it alone and ask the owner about it
    correctAnswer: Leave it alone and ask the owner about it
    explanation: Anything that is not listed is out of scope until the owner adds it in writing.

  - id: getting-started-smallest-proof
    chapter: 1
    question: You find a flaw that exposes customer records in a permitted test. What is the right proof?
    options:
      - Changing a real record and changing it back
      - Emailing one affected customer
      - Reading a test record that you created
      - Downloading the table to count its rows
    correctAnswer: Reading a test record that you created
    explanation: Stop at the smallest proof. Your own test record shows the flaw without touching anyone's data.

  - id: getting-started-vulnerability-term
    chapter: 1
    question: A router still has its factory password. In security terms, what is that?
    options:
      - A payload
      - A false positive
      - An exploit
      - A vulnerability
    correctAnswer: A vulnerability
    explanation: The weakness itself is a vulnerability. An exploit is the method that makes use of it.

  - id: getting-started-who-signs
    chapter: 1
    question: A friend in a shop's sales team says that you may test its website. What do you still need?
    options:
      - A VPN, so that the shop's firewall does not block your address
      - Written approval from someone with authority over the site
      - A message from your friend that confirms the offer in writing
      - A customer account in your real name
    correctAnswer: Written approval from someone with authority over the site
    explanation: Permission counts only when it comes from the owner, or from someone who has the authority to act for the owner.

  - id: getting-started-bridged-risk
    chapter: 2
    question: Why should a practice target not use bridged networking?
    options:
      - It would lose contact with the host computer
      - Its snapshots could no longer be restored
      - Other devices on the real network could reach it
      - It would share the host's files and clipboard by default
    correctAnswer: Other devices on the real network could reach it
    explanation: A bridged guest appears on the real network like any other device, with all its deliberate weaknesses.

  - id: getting-started-checksum-mismatch
    chapter: 2
    question: An installer's SHA-256 checksum differs from the published one. What does that tell you?
    options:
      - The file needs a different hypervisor
      - The file was renamed after you downloaded it
      - The file was saved on a different date
      - The file is not the same as the one that was published
    correctAnswer: The file is not the same as the one that was published
    explanation: A checksum depends on the contents alone. A mismatch means damage or tampering, so do not use the file.

  - id: getting-started-default-route
    chapter: 2
    question: In a guest that should be isolated, `ip route` shows a line starting `default via`. What does it mean?
    options:
      - The guest is still using its default password
      - The guest can reach nothing but itself
      - The guest's firewall is refusing traffic
      - The guest has a gateway that leads to other networks
    correctAnswer: The guest has a gateway that leads to other networks
    explanation: A default route says where to send traffic for all other networks. An isolated guest should not have one.

  - id: getting-started-hypervisor
    chapter: 2
    question: What is the hypervisor's job in a lab?
    options:
      - Running the virtual machines
      - Scanning the guests for flaws
      - Recording the guests' packets
      - Hiding the host's IP address
    correctAnswer: Running the virtual machines
    explanation: A hypervisor, such as VirtualBox or KVM, runs guests on your host computer.

  - id: getting-started-loopback
    chapter: 3
    question: A service listens on `127.0.0.1`. Who can connect to it directly?
    options:
      - The router, but no other device
      - Programs on the same machine
      - Anyone who knows the public address
      - Devices on the same Wi-Fi network
    correctAnswer: Programs on the same machine
    explanation: '`127.0.0.1` is the loopback address, which other computers cannot reach.'

  - id: getting-started-false-positive
    chapter: 3
    question: A scanner reports a flaw, but a check by hand shows that it is not there. What is this called?
    options:
      - A false positive
      - A false negative
      - A zero-day
      - A passive finding
    correctAnswer: A false positive
    explanation: A false positive is an alarm with no real flaw. A false negative is a real flaw that was missed.

  - id: getting-started-active-discovery
    chapter: 3
    question: Which of these is active discovery?
    options:
      - Searching old news reports
      - Reading a company's job adverts
      - Reading a product's manual
      - Scanning a server's ports
    correctAnswer: Scanning a server's ports
    explanation: Active discovery sends probes to the system itself, and it needs permission.

  - id: getting-started-attack-surface
    chapter: 3
    question: Which change shrinks a server's attack surface?
    options:
      - Scanning its open ports more frequently
      - Keeping its log files for a longer time
      - Switching off services that it does not need
      - Backing up its disk to a second location
    correctAnswer: Switching off services that it does not need
    explanation: The attack surface is everything an outsider can reach. Logs, backups and scans are useful, but they remove nothing from it.
