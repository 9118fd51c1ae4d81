title: Linux Terminal Commands
questions:
  - id: linux-terminal-current-folder
    chapter: 4
    question: Which command prints the folder you are in?
    options:
      - '`whoami`'
      - '`cd`'
      - '`ls`'
      - '`pwd`'
    correctAnswer: '`pwd`'
    explanation: '`pwd` prints the working directory. `cd` changes it, `ls` lists its contents and `whoami` prints your user name.'

  - id: linux-terminal-hidden-files
    chapter: 4
    question: Which command includes hidden files in its listing?
    options:
      - '`ls -a`'
      - '`ls -l`'
      - '`ls -t`'
      - '`ls -h`'
    correctAnswer: '`ls -a`'
    explanation: Hidden files have names that start with a dot, and `-a` shows all files. `-l` adds details but still leaves them out.

  - id: linux-terminal-pipe
    chapter: 4
    question: What does the `|` sign do between two commands?
    options:
      - It feeds the first one's output into the second one
      - It saves the output of both commands to a file
      - It runs the second one if the first one fails
      - It runs both commands as root
    correctAnswer: It feeds the first one's output into the second one
    explanation: A pipe sends the output of one command into the next, so small tools can be combined.

  - id: linux-terminal-mode-600
    chapter: 4
    question: After `chmod 600 notes.txt`, which ordinary users can read the file?
    options:
      - Anyone who is signed in
      - Its group alone
      - Its owner alone
      - Its owner and its group
    correctAnswer: Its owner alone
    explanation: The digits are for the owner, the group and others. Six is read plus write, and zero is no access.

  - id: linux-terminal-logs-folder
    chapter: 4
    question: Where does Linux normally keep its log files?
    options:
      - '`/bin/log`'
      - '`/var/log`'
      - '`/home/log`'
      - '`/etc/log`'
    correctAnswer: '`/var/log`'
    explanation: Logs live in `/var/log`. Settings are in `/etc`, and people's own files are in `/home`.
