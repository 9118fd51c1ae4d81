questions:
  - id: reverse-shell-bind-shell
    chapter: 18
    question: What distinguishes a bind shell from a reverse shell?
    options:
      - The shell survives a restart of the target
      - The target encrypts the commands it receives
      - The shell starts with the rights of root
      - The target opens a port and waits for a connection
    correctAnswer: The target opens a port and waits for a connection
    explanation: The names describe direction only. A bind shell listens on the target, and a reverse shell calls out from it.

  - id: reverse-shell-prerequisite
    chapter: 18
    question: What must an attacker already have before starting a reverse shell?
    options:
      - A way to run code on the target
      - A place on the same local network
      - The password of the root account
      - An open SSH port on the target
    correctAnswer: A way to run code on the target
    explanation: A reverse shell is the result of a break-in. Some other weakness must let code run first.

  - id: reverse-shell-inherited-rights
    chapter: 18
    question: A reverse shell is started by a limited web account. Which rights does it begin with?
    options:
      - Those of the listener's user
      - Those of the last user to sign in
      - Those of that web account
      - Those of the root account
    correctAnswer: Those of that web account
    explanation: A process inherits the rights of whatever started it, which is why services should not run as root.

  - id: reverse-shell-egress
    chapter: 18
    question: Which control most directly stops a reverse shell from connecting?
    options:
      - Closing unused incoming ports
      - Encrypting the server's disk
      - Filtering outgoing connections
      - Moving SSH to a different port
    correctAnswer: Filtering outgoing connections
    explanation: A reverse shell needs a way out. Egress filtering allows only the destinations that the server needs.

  - id: reverse-shell-socket-owner
    chapter: 18
    question: Which command shows the process behind each established TCP connection?
    options:
      - '`ss -tnp`'
      - '`ls -la`'
      - '`ip route`'
      - '`ip neigh`'
    correctAnswer: '`ss -tnp`'
    explanation: '`ss` lists sockets, and `-p` adds the process that owns each one.'

  - id: reverse-shell-rhosts
    chapter: 19
    question: Which Metasploit setting names the target, and so must match the written scope?
    options:
      - '`PAYLOAD`'
      - '`RHOSTS`'
      - '`LHOST`'
      - '`LPORT`'
    correctAnswer: '`RHOSTS`'
    explanation: '`RHOSTS` is the remote target. `LHOST` and `LPORT` describe the listener.'

  - id: reverse-shell-cve
    chapter: 19
    question: What is a CVE id?
    options:
      - A score for how severe a flaw is
      - A licence to test one product
      - A checksum of an exploit's code
      - A public name for one known flaw
    correctAnswer: A public name for one known flaw
    explanation: A CVE id lets advisories, scanners and reports refer to the same vulnerability. Severity is scored separately.

  - id: reverse-shell-failed-exploit
    chapter: 19
    question: An exploit fails in a permitted test. What can you conclude?
    options:
      - That the attempt left no trace
      - That the system has been fully patched
      - That this attempt did not work
      - That the flaw was a false positive
    correctAnswer: That this attempt did not work
    explanation: An exploit can fail for many reasons, including wrong settings. Failure is not evidence that the system is safe.

  - id: reverse-shell-leave-on
    chapter: 19
    question: Why isolate a compromised machine and leave it switched on?
    options:
      - Its disk cannot be copied once it is off
      - Its memory holds evidence that would be lost
      - Malware spreads to its neighbours during shutdown
      - Its logs are erased each time it shuts down
    correctAnswer: Its memory holds evidence that would be lost
    explanation: Running processes, connections and payloads that live in memory disappear when the power goes.

  - id: reverse-shell-recovery
    chapter: 19
    question: Which is the soundest way to recover a compromised server?
    options:
      - Change the root password and then restart it
      - End the shell's process and keep watching it
      - Block the attacker's address at the firewall
      - Rebuild it, patch it and replace its secrets
    correctAnswer: Rebuild it, patch it and replace its secrets
    explanation: An intruder may have left other ways back in and copied the machine's secrets. Start from a trusted image and close the original hole.
