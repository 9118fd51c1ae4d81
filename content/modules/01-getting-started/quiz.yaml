title: Lab and Tools
questions:
  - id: getting-started-authorised-test
    chapter: 1
    question: What makes a security test authorised?
    options:
      - The system can be reached from the internet
      - The tester holds a security certificate
      - The tester plans to report everything that is found
      - The system's owner has agreed to it in writing beforehand
    correctAnswer: The system's owner has agreed to it in writing beforehand
    explanation: Permission comes from the owner and is written down before testing starts. Good intentions and qualifications do not replace it.

  - id: getting-started-practice-network
    chapter: 2
    question: Which network mode suits a virtual machine that is vulnerable on purpose?
    options:
      - Bridged over Wi-Fi
      - Host-only
      - NAT with port forwarding
      - Bridged by cable
    correctAnswer: Host-only
    explanation: A host-only network joins the guests and your computer, and nothing else. The other choices can expose the machine to real networks.

  - id: getting-started-snapshot
    chapter: 2
    question: Why take a snapshot before an exercise?
    options:
      - To put the guest back in a known state when you have finished
      - To keep the guest's traffic off your home network
      - To encrypt the guest's disk while you are working
      - To check the guest for malware
    correctAnswer: To put the guest back in a known state when you have finished
    explanation: Restoring a snapshot undoes everything that happened after it was taken. Isolation is the job of the network settings.

  - id: getting-started-packet-tool
    chapter: 3
    question: Which tool records network packets and explains each field?
    options:
      - VirtualBox
      - Wireshark
      - Nmap
      - Juice Shop
    correctAnswer: Wireshark
    explanation: Wireshark shows what is being sent. Nmap finds listening ports, VirtualBox runs the lab and Juice Shop is a practice target.

  - id: getting-started-open-port
    chapter: 3
    question: A scan of your lab target shows that port 22 is open. What does that establish?
    options:
      - A program is accepting connections on that port
      - The machine has no firewall installed
      - Someone is signed in to the machine
      - The machine has a weakness that can be exploited
    correctAnswer: A program is accepting connections on that port
    explanation: An open port only means that something is listening. Whether it is vulnerable is a separate question.
