questions:
  - id: linux-terminal-mode-640
    chapter: 4
    question: A file has mode `640`. What may members of its group do?
    options:
      - Read it
      - Read and run it
      - Read and write it
      - Write it
    correctAnswer: Read it
    explanation: The middle digit is the group's. Read is 4, write is 2 and execute is 1.

  - id: linux-terminal-shadow
    chapter: 4
    question: Which file holds password hashes on a modern Linux system?
    options:
      - '`/etc/shadow`'
      - '`/etc/sudoers`'
      - '`/etc/passwd`'
      - '`/etc/group`'
    correctAnswer: '`/etc/shadow`'
    explanation: Hashes are in `/etc/shadow`, which ordinary users cannot read. `/etc/passwd` lists the accounts.

  - id: linux-terminal-append
    chapter: 4
    question: Which command adds to the end of `notes.txt` and keeps what is already there?
    options:
      - '`id | notes.txt`'
      - '`id >> notes.txt`'
      - '`id << notes.txt`'
      - '`id > notes.txt`'
    correctAnswer: '`id >> notes.txt`'
    explanation: '`>>` appends to a file. A single `>` replaces its contents.'

  - id: linux-terminal-grep-count
    chapter: 4
    question: What does `grep nologin /etc/passwd | wc -l` print?
    options:
      - The number of lines that contain `nologin`
      - The number of failed logins since the last restart
      - The names of the users who are signed out
      - Each line that does not contain `nologin`
    correctAnswer: The number of lines that contain `nologin`
    explanation: '`grep` keeps the matching lines, and `wc -l` counts them.'

  - id: linux-terminal-writable-script
    chapter: 4
    question: Root runs a script every night, and the script has mode `777`. Why is that dangerous?
    options:
      - Any user can edit what root will run
      - The script can no longer write to its log
      - The script is published to the network
      - Root's password is stored in the script
    correctAnswer: Any user can edit what root will run
    explanation: Mode `777` lets everyone write to the file, so any user can add commands that will run as root.

  - id: linux-terminal-sudo
    chapter: 4
    question: Why use `sudo` for single commands and not work as root all day?
    options:
      - It keeps the commands out of the system's logs
      - It checks each command for malware first
      - It lets you undo a command that went wrong
      - It limits the reach of mistakes and records who ran what
    correctAnswer: It limits the reach of mistakes and records who ran what
    explanation: Using extra rights only when they are needed is least privilege, and `sudo` logs each use.

  - id: linux-terminal-baseline
    chapter: 4
    question: Why save the list of processes and ports on a healthy machine?
    options:
      - To notice later what has changed
      - To stop new programs from starting
      - To restore the machine after a crash
      - To close the ports that are unused
    correctAnswer: To notice later what has changed
    explanation: A baseline records what is normal. Comparing against it makes something new stand out.
