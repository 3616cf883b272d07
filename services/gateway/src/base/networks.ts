import ipaddr from 'ipaddr.js';

/**
 * What a client's address is counted under. An IPv6 client can send from any address of its /64, so that is one client.
 * An IPv4 address, and text that is no address, stay as they are.
 */
export function networkOf(address: string): string {
  if (!ipaddr.IPv6.isValid(address)) return address;
  const parsed = ipaddr.IPv6.parse(address);
  if (parsed.isIPv4MappedAddress()) return parsed.toIPv4Address().toString();
  // A NAT64 translator puts every IPv4 client in one /64.
  if (parsed.range() === 'rfc6052') return parsed.toString();
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}
