title: Trace the DNS leak
summary: One visit went through the proxy, but its lookup went around it.
module: 3
minutes: 15
goal: |
  A tester's laptop should keep its proxied visits private from the office network. For **one site**, it asked the office's DNS server first and then connected through the proxy. Find the name that leaked.
steps:
  - text: Read the case notes. They give the laptop's address and explain both logs.
    command: cat notes.txt
  - text: Look at the proxy's log. When the proxy is given a **name**, it does the lookup itself and nothing leaks.
    command: head proxy.log
  - text: Keep the visits that were made to a bare **address**. Either the address was typed in, or it was looked up somewhere else.
    command: grep -v example proxy.log
  - text: Now see what the laptop asked the office's DNS server. Some of this is ordinary traffic that never used the proxy.
    command: grep -w {{laptop}} dns.log
  - text: One address is in both lists. Save the proxy's bare addresses, so that `grep -f` can search for them all.
    command: grep -v example proxy.log | awk '{print $3}' | cut -d':' -f1 > bare.txt
hints:
  - text: A leak leaves two traces, a lookup in `dns.log` and then a proxied visit to the very address that the lookup returned.
  - text: After the last step, this finds the lookups that returned one of those addresses. Other machines make lookups too, so mind who asked.
    command: grep -wFf bare.txt dns.log
  - text: Keep only the laptop's lookup. The name is the third item on the line.
    command: grep -wFf bare.txt dns.log | grep -w {{laptop}}
answer:
  label: Name that leaked
  example: shop-k7m2q.example
defence: |
  The proxy hid the visit, but the lookup had already told the local network where the laptop was going.

  - **Send DNS through the proxy.** In Proxychains, keep `proxy_dns` switched on. In other programs, look for "remote DNS" or `socks5h`.
  - **Fail closed.** A firewall rule that lets the machine reach only its proxy turns a silent leak into a visible error.
  - **Test it.** Watch your own DNS server's log while you browse. A proxied visit should leave no line there.
solution: |
  awk '{ print $3 }' proxy.log | cut -d: -f1 > targets
  grep -wF "$(grep Laptop: notes.txt | cut -d' ' -f2)" dns.log | grep -wFf targets | awk '{ print $3 }'
