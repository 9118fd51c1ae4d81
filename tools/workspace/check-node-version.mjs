export function checkNodeVersion() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  // Only these releases can `require` an ES module, which some dependencies are.
  const isSupported = major >= 23 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19);
  if (isSupported) return;
  console.error(`Node ${process.versions.node} is too old. Install Node 20.19, 22.13 or later.`);
  process.exit(1);
}
