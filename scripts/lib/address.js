// Finds the address at which phones on the same network reach this machine.
import { networkInterfaces } from "node:os";

/** The usual names of the interfaces of containers, virtual machines and VPNs. */
const VIRTUAL = /^(br-|bridge|cni|docker|ipsec|lx[cd]|podman|ppp|tailscale|tap|u?tun|vbox|veth|virbr|vmnet|wg|zt)/i;
/** The private ranges, with the one that home routers use most first. */
const PRIVATE = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

/**
 * The likeliest IPv4 address, or none if the machine is on no network.
 * @param {ReturnType<typeof networkInterfaces>} [interfaces]
 * @returns {string | undefined}
 */
export function lanAddress(interfaces = networkInterfaces()) {
  const candidates = Object.entries(interfaces).flatMap(([name, entries = []]) =>
    entries
      // An interface gives itself 169.254 when no router has answered.
      .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
      .map(({ address }) => ({ address, isVirtual: VIRTUAL.test(name), range: rangeOf(address) })),
  );
  return candidates.sort((a, b) => Number(a.isVirtual) - Number(b.isVirtual) || a.range - b.range)[0]?.address;
}

/** @param {string} address */
function rangeOf(address) {
  const index = PRIVATE.findIndex((range) => range.test(address));
  return index < 0 ? PRIVATE.length : index;
}
