#!/usr/bin/env bash
# Describes the Wi-Fi adapters in this Linux computer.
#
# Usage: bash wifi-adapter-report.sh
#
# Read-only: it changes no setting, captures no traffic, sends nothing and does not need root.

set -u

field() {
  printf '  %-14s %s\n' "$1" "${2:-unknown}"
}

# The second-lowest bit of the first byte is set in an address that software chose.
address_origin() {
  if ((16#${1:0:2} & 2)); then
    echo 'set locally, for example a random address'
  else
    echo 'in a range assigned to a maker'
  fi
}

describe_modes() {
  local name=$1 radio=$2 capabilities

  field 'Current mode' "$(iw dev "$name" info 2>/dev/null | awk '$1 == "type" { print $2 }')"
  if ! capabilities=$(iw phy "$radio" info 2>/dev/null); then
    field 'Monitor mode' 'unknown'
  elif grep -q '\* monitor$' <<<"$capabilities"; then
    field 'Monitor mode' 'supported'
  else
    field 'Monitor mode' 'not supported'
  fi
}

describe_adapter() {
  local folder=$1 name=${1##*/} address driver

  address=$(<"$folder/address")
  driver=$(readlink "$folder/device/driver")

  echo "$name"
  field 'Driver' "${driver##*/}"
  field 'State' "$(<"$folder/operstate")"
  field 'MAC address' "$address ($(address_origin "$address"))"
  if command -v iw >/dev/null; then
    describe_modes "$name" "$(<"$folder/phy80211/name")"
  else
    field 'Modes' 'install the "iw" package to see them'
  fi
}

if [[ ! -d /sys/class/net ]]; then
  echo 'This script needs Linux.' >&2
  exit 1
fi

# Debian keeps iw in a folder that is not on an ordinary user's PATH.
PATH=$PATH:/usr/sbin:/sbin

adapters=0
for folder in /sys/class/net/*; do
  [[ -e $folder/phy80211 ]] || continue
  describe_adapter "$folder"
  adapters=$((adapters + 1))
done

if ((adapters == 0)); then
  echo 'No Wi-Fi adapter was found.'
  echo 'That is normal in a virtual machine, which sees a wired adapter instead.'
fi
