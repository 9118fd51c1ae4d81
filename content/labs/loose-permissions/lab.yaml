title: Find the script anyone can change
summary: Explore a Linux server and find the file that would hand over root.
module: 2
minutes: 15
goal: |
  The owner of this server has asked you to audit it. Root runs several scripts every night, and **any user can change one of them**. Find that script, and report the ticket code written inside it.
steps:
  - text: See where you are, and list everything there. Names that start with a dot are hidden without `-a`.
    command: pwd; ls -la
  - text: The last administrator left a hidden note. Read it. Try typing `cat .h` and then pressing Tab.
    command: cat .handover
  - text: Move to the scripts. The prompt shows your new folder.
    command: cd {{folder}}
  - text: List their permissions. After the first character come three letters each for the owner, the group and **everyone else**.
    command: ls -l
  - text: This file says when each script runs, and as whom. A line that starts with `#` is switched off.
    command: grep root /etc/crontab
  - text: Find the script that is in both lists, then read it with `cat` and its name.
    command: ls -l {{folder}} | grep rwxrwxrwx
hints:
  - text: Several scripts are open to everyone. Only one of those is run by root, on a line that is switched on.
  - text: Save the paths of the open scripts in a file, so that `grep -f` can search for all of them at once.
    command: find {{folder}} -type f -perm 777 > ~/open.txt
  - text: These are the jobs that run an open script. Take the one with `root` and no `#`, and `cat` its path.
    command: find {{folder}} -type f -perm 777 | grep -Ff - /etc/crontab
answer:
  label: Ticket code in the script
  example: K7M2-9QXA
defence: |
  Whoever can change a file that root runs can become root. No exploit is needed, only patience until the job's next run.

  - **Repair it** with `chmod 755`, or `700`, and keep root as its owner. Check the folders above it too.
  - **Look for more** with `find / -type f -perm -002`, and compare the result with last week's.
  - **Use least privilege.** A job that does not need root should run as an account of its own.
solution: |
  find /srv -type f -perm -002 > /tmp/open
  grep -v '^#' /etc/crontab | awk '$6 == "root" { print $7 }' | grep -Fxf /tmp/open |
    xargs grep -h Ticket | cut -d' ' -f3
