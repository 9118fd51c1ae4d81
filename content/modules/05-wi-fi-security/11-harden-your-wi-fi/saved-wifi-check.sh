#!/usr/bin/env bash
# Reviews the Wi-Fi networks that this Linux computer has saved in NetworkManager.
#
# Usage: bash saved-wifi-check.sh
#
# Read-only: it changes no setting, reads no password, sends nothing and does not need root.

set -u

# Without --show-secrets, nmcli never prints a password.
setting() {
  nmcli --escape no --get-values "$2" connection show uuid "$1" 2>/dev/null
}

# An enterprise network is safe from an impostor only if both the authority and the name are checked.
checks_server() {
  local authority name
  authority=$(setting "$1" 802-1x.ca-cert)$(setting "$1" 802-1x.ca-path)
  name=$(setting "$1" 802-1x.domain-suffix-match)$(setting "$1" 802-1x.domain-match)
  [[ -n $name && (-n $authority || $(setting "$1" 802-1x.system-ca-certs) == yes) ]]
}

# Prints a verdict (FIX, NOTE or OK), a space and the reason.
judge() {
  local uuid=$1

  case $(setting "$uuid" 802-11-wireless-security.key-mgmt) in
    '' | owe)
      if [[ $(setting "$uuid" connection.autoconnect) == yes ]]; then
        echo 'FIX Open, and joined automatically. Forget it or turn off automatic joining.'
      else
        echo 'NOTE Open. Anyone can imitate it, so forget it when you no longer need it.'
      fi
      ;;
    none | ieee8021x) echo 'FIX WEP is broken. Move the router to WPA3 or WPA2.' ;;
    wpa-psk) echo 'NOTE Allows WPA2 or older. It needs a long, random passphrase.' ;;
    sae) echo 'OK WPA3.' ;;
    wpa-eap*)
      if checks_server "$uuid"; then
        echo "OK Enterprise, and the server's certificate is checked."
      else
        echo "FIX Enterprise, but the server is not fully checked. Ask the network's administrator."
      fi
      ;;
    *) echo 'NOTE This script does not know its kind of security.' ;;
  esac
}

review() {
  local uuid verdict reason
  for uuid in "$@"; do
    read -r verdict reason < <(judge "$uuid")
    # A network's name is chosen by a stranger, so control characters are kept off the terminal.
    printf '%-5s %s: %s\n' "$verdict" "$(setting "$uuid" connection.id | tr -d '[:cntrl:]')" "$reason"
  done
}

if ! command -v nmcli >/dev/null; then
  echo 'This script needs NetworkManager (the nmcli command).' >&2
  echo "Without it, review the saved networks in your system's Wi-Fi settings." >&2
  exit 1
fi

export LC_ALL=C.UTF-8 LANGUAGE=en

if ! profiles=$(nmcli --get-values UUID,TYPE connection show); then
  echo 'NetworkManager did not answer. Check that it is running.' >&2
  exit 1
fi

mapfile -t networks < <(awk -F: '$2 == "802-11-wireless" { print $1 }' <<<"$profiles")

if ((${#networks[@]} == 0)); then
  echo 'This computer has no saved Wi-Fi networks.'
else
  review "${networks[@]}" | sort
fi
