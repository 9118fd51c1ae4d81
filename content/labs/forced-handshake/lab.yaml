title: Find the forced handshake
summary: Someone pushed a device off the Wi-Fi to hear it join again.
module: 5
minutes: 15
goal: |
  The owner of a WPA2 network has given you a summary of its traffic. Someone sent bursts of forged disconnects, and **one device then repeated the whole four-way handshake** for them to record. Find that device.
steps:
  - text: Read the case notes, which explain each kind of frame.
    command: cat notes.txt
  - text: Count the frames of each kind.
    command: awk '{print $3}' capture.txt | sort | uniq -c
  - text: A handshake is complete at its fourth message. Many devices completed one, as they do whenever they join.
    command: grep EAPOL-4 capture.txt
  - text: One disconnect is normal, and a burst is not. Count the disconnects for each device.
    command: grep Deauth capture.txt | cut -d' ' -f2 | sort | uniq -c | sort -rn
  - text: Follow one device's frames in order, like this. Then do the same for each device that got a burst. To save typing, tap an address in the output.
    command: grep {{sample}} capture.txt
hints:
  - text: A device with protected management frames ignores the burst. Another may start a handshake and never finish it.
  - text: A handshake that came **before** the burst was not forced. You need the burst first, and then messages 1 to 4.
  - text: This counts each device's disconnects, and prints a fourth message that follows five or more.
    command: awk '/Deauth/ {n[$2]++} /EAPOL-4/ && n[$2] >= 5' capture.txt
answer:
  label: MAC address of the device
  example: 02:4f:9a:c1:07:e3
defence: |
  A recorded handshake does not contain the passphrase, but it lets a stranger test guesses at home for as long as they like.

  - **Choose a long, random passphrase.** It makes the recording useless.
  - **Require protected management frames** (802.11w). The devices here that had them ignored the forgeries.
  - **Move to WPA3,** whose exchange gives a listener nothing to test guesses against.
  - **Alert on bursts of disconnects.** The listener is silent, but the burst is not.
solution: |
  awk '/Deauth/ { burst[$2]++; step[$2] = 0 }
       /EAPOL/ && substr($3, 7) + 0 == step[$2] + 1 { step[$2]++ }
       /EAPOL-4/ && step[$2] == 4 && burst[$2] > 1 { print $2 }' capture.txt
