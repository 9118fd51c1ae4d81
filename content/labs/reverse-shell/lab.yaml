title: Hunt the reverse shell
summary: Match processes to sockets, and find the shell that called out.
module: 8
minutes: 15
goal: |
  A web server has been isolated after an alert, and its processes and connections were saved. Several shells were running. Find **the shell that holds a network connection of its own**.
steps:
  - text: Read the case notes, which explain both lists.
    command: cat notes.txt
  - text: List the shells. Each line gives the process's id, its parent's id and its user. Most shells have an honest job.
    command: grep -wE 'sh|bash|dash' ps.txt
  - text: Look at the open connections. A strange port may be harmless, and port 443 may not be.
    command: head ss.txt
  - text: Save the ids of the shells.
    command: grep -wE 'sh|bash|dash' ps.txt | awk '{print $1}' > shells.txt
  - text: Search `ss.txt` for those ids with `grep -wf`. Then look up your suspect's parent in `ps.txt`, to learn how the intruder got in.
    command: cat shells.txt
hints:
  - text: In an SSH login, `sshd` holds the socket and the shell does not. A backup script leaves that to `curl`.
  - text: The web account runs several shells to resize pictures, so an odd parent is not enough. Only one shell's id appears after `pid=`.
  - text: This finds the connection that belongs to a shell.
    command: grep -wE 'sh|bash|dash' ps.txt | awk '{print $1}' | grep -wf - ss.txt
answer:
  label: Process id (PID) of the shell
  example: '2480193'
defence: |
  The connection used port 443 and looked like any other. What gave it away was its owner: a shell, started by the web application.

  - **Contain, then investigate.** Keep the machine isolated but switched on, and find how the code got in. Ending the process leaves the hole open.
  - **Filter outgoing traffic.** A web server should reach only the few places that it needs.
  - **Alert on shells that own sockets,** and send the logs to another machine.
  - **Rebuild from a trusted image,** patch it and replace every secret that it held.
solution: |
  awk '$4 ~ /sh$/ { print "pid=" $1 }' ps.txt > shells
  grep -wFf shells ss.txt | cut -d= -f2
