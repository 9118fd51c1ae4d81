import type { CommandName } from 'just-bash';

/** The shell's commands that labs have. The others need Node or a network, or have no use here. */
export const bundledCommands = `
  awk base64 basename bash cat chmod clear column comm cp cut date diff dirname du echo egrep env
  expand expr false fgrep file find fold grep head hostname join jq ln ls md5sum mkdir mktemp mv nl
  od paste printenv printf pwd readlink rev rg rm rmdir sed seq sh sha1sum sha256sum sleep sort
  split stat strings tac tail tee time timeout touch tr tree true uniq wc which whoami xargs yes`
  .trim()
  .split(/\s+/) as CommandName[];

/** What Tab offers. */
export const commandNames = [...bundledCommands, 'cd', 'help', 'history', 'id', 'less', 'man'];
