title: Reverse Shells
questions:
  - id: reverse-shell-reverse-direction
    chapter: 18
    question: In a reverse shell, which side opens the connection?
    options:
      - The tester's machine
      - The waiting listener
      - The network's firewall
      - The target machine
    correctAnswer: The target machine
    explanation: The target calls out to a listener. In a bind shell, the target waits for a call.

  - id: reverse-shell-why-reverse
    chapter: 18
    question: Why do reverse shells often get through firewalls?
    options:
      - Shell traffic does not use a port number
      - They turn the firewall off first
      - Outgoing connections are often allowed
      - Firewalls cannot inspect TCP connections
    correctAnswer: Outgoing connections are often allowed
    explanation: Many firewalls are strict about incoming connections and allow all outgoing ones. Egress filtering closes that gap.

  - id: reverse-shell-suspicious-parent
    chapter: 18
    question: Which of these most deserves investigation on a server?
    options:
      - The web server has started a worker
      - The web server has started `bash`
      - The SSH service has started `bash`
      - A scheduled job has started a backup
    correctAnswer: The web server has started `bash`
    explanation: A web server rarely has a reason to start a shell. SSH does so at every normal login.

  - id: reverse-shell-payload
    chapter: 19
    question: In Metasploit, what is a payload?
    options:
      - The list of machines that are in scope
      - The weakness that an exploit takes advantage of
      - The report that is written when a session closes
      - The code that runs after an exploit succeeds
    correctAnswer: The code that runs after an exploit succeeds
    explanation: The exploit uses the weakness, and the payload is what runs next, such as a reverse shell.

  - id: reverse-shell-first-response
    chapter: 19
    question: You confirm a reverse shell on a server that you look after. What comes first?
    options:
      - Connect back to the remote address to look
      - Restart it to clear the shell from memory
      - Cut its network access and leave it on
      - Delete the suspicious files and carry on
    correctAnswer: Cut its network access and leave it on
    explanation: Isolation stops the remote control and keeps the evidence in memory. Restarting or deleting files destroys evidence and leaves the hole open.
