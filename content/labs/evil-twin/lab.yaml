title: Unmask the evil twin
summary: One access point uses the office's name and is not the office's.
module: 7
minutes: 15
goal: |
  Staff say that the Wi-Fi dropped and then asked for their password. Compare a scan of the building with the office's records, and find **the access point that is posing as the staff network**.
steps:
  - text: Read the case notes, and see what else you have been given.
    command: cat notes.txt; ls
  - text: Count the access points under each name. Neighbours may call their networks what they like.
    command: awk 'NR > 1 {print $4}' scan.txt | sort | uniq -c
  - text: Keep those that claim to be the staff network. Some are weaker than others, but old equipment looks like that too.
    command: grep Example-Staff scan.txt
  - text: The inventory records what is real. Save its BSSIDs, which are in the first column.
    command: cut -d' ' -f1 inventory.txt > known.txt
  - text: '`grep -v` drops what matches. See which staff access points are not in the inventory. Before you accuse one, is the inventory up to date?'
    command: grep Example-Staff scan.txt | grep -vFf known.txt
hints:
  - text: A strong signal or an older kind of security proves nothing alone. Ask which BSSID nobody can account for.
  - text: Some access points were fitted this week. Compare their BSSIDs character by character, because a twin likes to look familiar.
    command: cat changes.txt
  - text: Drop every BSSID that is in either record.
    command: cat inventory.txt changes.txt | cut -d' ' -f1 > known.txt; grep Example-Staff scan.txt | grep -vFf known.txt
answer:
  label: BSSID of the evil twin
  example: 02:4f:9a:c1:07:e3
defence: |
  Anyone can broadcast your network's name. The twin stood out only because there was a record of what is real.

  - **Keep the inventory current.** An old one causes false alarms, and people learn to ignore them.
  - **Make the network prove itself.** Use 802.1X, with devices set to check the server's certificate.
  - **Respond with care.** Warn the staff, reset the passwords of anyone who joined and locate the device. Never jam or attack it.
solution: |
  cat inventory.txt changes.txt | cut -d' ' -f1 > known
  grep -w Example-Staff scan.txt | grep -vFf known | cut -d' ' -f1
