export const echo = (input) => input;
export const processId = () => process.pid;
export const crash = () => process.exit(1);

export function refuse(message) {
  throw new Error(message);
}

export function spin() {
  for (;;);
}
