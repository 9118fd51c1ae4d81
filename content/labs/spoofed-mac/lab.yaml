title: Spot the spoofed MAC address
summary: One device in the lease table is in two places at once.
module: 4
minutes: 15
goal: |
  An office lets in only known MAC addresses, yet a stranger got on the network. They must have **copied an allowed address**. Find it in the day's lease table.
steps:
  - text: Read the case notes, which explain each column.
    command: cat notes.txt
  - text: Count the leases, and look at the first few. There are too many to compare by eye.
    command: wc -l leases.txt; head -5 leases.txt
  - text: A copied address has more than one lease. `cut` keeps the first column, and `uniq -d` keeps what repeats once it is sorted.
    command: cut -d' ' -f1 leases.txt | sort | uniq -d
  - text: Save those addresses in a file.
    command: cut -d' ' -f1 leases.txt | sort | uniq -d > twice.txt
  - text: Show their leases side by side. Most pairs have an innocent explanation. Which one is impossible for a single device?
    command: grep -Ff twice.txt leases.txt | sort | cut -c1-33
hints:
  - text: A device may renew its lease early on the same port. It may also be unplugged and carried to another port later.
  - text: No device can be on two ports **at the same time**. Look for a pair with different ports, where the second lease starts before the first has ended.
  - text: This prints a lease that starts on a new port while the same address is still in use on another.
    command: sort leases.txt | awk '$1 == mac && $2 < end && $4 != port {print} {mac = $1; end = $3; port = $4}'
answer:
  label: MAC address that was copied
  example: 02:4f:9a:c1:07:e3
defence: |
  A MAC address is a label that any device can claim. You caught this copy only because the real device was still there to contradict it.

  - **Alert on one address in two places.** Managed switches log this as MAC flapping.
  - **Watch for a change of character.** Here, an office appliance suddenly said that it was a laptop.
  - **Make devices prove who they are** with 802.1X. A list of allowed addresses is not authentication.
solution: |
  sort leases.txt | awk '$1 == mac && $2 < end && $4 != port { print $1 } { mac = $1; end = $3; port = $4 }'
