title: Read the scope letter
summary: Sixty tests are planned. The client's letter allows only one.
module: 1
minutes: 10
goal: |
  Your team has planned 60 tests for a client. The client's signed letter allows **only one** of them. Find it before anyone sends a packet.
steps:
  - text: This is a real shell with made-up files, so you cannot break anything. Tap the command, then press Run, to list your files.
    command: ls
  - text: Read the letter. It says **what** may be tested, **when** and **how**. Anything it does not list is out of scope.
    command: cat letter.txt
  - text: Look at the first few planned tests. Each has a reference, a day, a time, a target and a method.
    command: head plan.txt
  - text: '`grep` keeps only the lines that hold a word. Keep the tests that use the allowed method.'
    command: grep {{method}} plan.txt
  - text: The `|` sign sends those lines into a second `grep`. Keep the allowed day, then check each line that is left against the letter.
    command: grep {{method}} plan.txt | grep {{day}}
hints:
  - text: The right method on the right day is not enough. The letter also limits the hours and the addresses.
  - text: An address inside the range can still be forbidden. Read the part about the supplier again.
    command: grep -A2 supplier letter.txt
  - text: This keeps the allowed hours too. Of these, one target lies from {{first}} to {{last}} and is not the supplier's.
    command: grep {{method}} plan.txt | grep {{day}} | awk '$3 >= "{{from}}" && $3 < "{{until}}"'
answer:
  label: Reference of the allowed test
  example: K7M29Q
defence: |
  Permission is narrow. A test that is one hour late or one address out is unauthorised access, however well it is meant.

  - **As a tester,** check the target, the time and the method against the letter before every test. If in doubt, stop and ask in writing.
  - **As an owner,** name what is excluded as clearly as what is allowed. You cannot give permission for a supplier's systems.
  - **As a defender,** keep the letter beside your logs. Whatever falls outside it is a real incident.
solution: |
  field() { grep "^$1:" letter.txt | awk "{ print \$$2 }"; }
  grep -w "$(field Method 2)" plan.txt | grep "$(field Day 2)" |
    grep -vwF "$(field Except 2)" | grep -vwF "$(field Except 4)" |
    awk -v from="$(field Hours 2)" -v until="$(field Hours 4)" \
      -v first="$(field Targets 2 | cut -d. -f4)" -v last="$(field Targets 4 | cut -d. -f4)" \
      '{ split($4, ip, ".") }
       $3 >= from && $3 <= until && ip[1] == 203 && ip[4] + 0 >= first + 0 && ip[4] + 0 <= last + 0 { print $1 }'
