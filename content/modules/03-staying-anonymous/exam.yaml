questions:
  - id: staying-anonymous-exit-http
    chapter: 5
    question: You open a plain HTTP site through Tor. Which relay can read the page?
    options:
      - None of them
      - The guard relay
      - The exit relay
      - The middle relay
    correctAnswer: The exit relay
    explanation: Tor's layers of encryption end at the exit. Only HTTPS protects the content from there to the site.

  - id: staying-anonymous-bridge
    chapter: 5
    question: What is a Tor bridge for?
    options:
      - Making downloads faster by skipping a relay
      - Encrypting traffic between the exit and the site
      - Reaching the network where its public relays are blocked
      - Sending other programs' traffic through the browser
    correctAnswer: Reaching the network where its public relays are blocked
    explanation: A bridge is an entry point that is not in the public list, so it is harder to block.

  - id: staying-anonymous-add-ons
    chapter: 5
    question: Why should you avoid adding extensions to Tor Browser?
    options:
      - They stop the guard from changing
      - They shorten the circuit from three relays to two
      - They turn your computer into an exit relay
      - They can make your browser easier to single out
    correctAnswer: They can make your browser easier to single out
    explanation: Tor Browser tries to make its users look alike. Extensions give yours a more distinctive fingerprint.

  - id: staying-anonymous-tor-from-server
    chapter: 5
    question: A database server suddenly starts contacting Tor relays. What is the sensible conclusion?
    options:
      - A customer is visiting the site through Tor
      - It is fetching its normal security updates
      - It may be compromised and needs checking
      - Its traffic is now safer than it was before
    correctAnswer: It may be compromised and needs checking
    explanation: A database server has no ordinary reason to use Tor. A visitor using Tor would appear as an incoming request to the website.

  - id: staying-anonymous-dynamic-chain
    chapter: 6
    question: One proxy in a dynamic chain is down, and the others work. What does Proxychains do?
    options:
      - It skips that proxy and uses the remaining ones in order
      - It connects directly, without using a proxy
      - It finds a replacement in a public list
      - It fails the connection until that proxy returns
    correctAnswer: It skips that proxy and uses the remaining ones in order
    explanation: A dynamic chain skips dead proxies. A strict chain would fail.

  - id: staying-anonymous-dns-leak
    chapter: 6
    question: What is a DNS leak?
    options:
      - Name lookups travel outside the proxy or tunnel
      - A site's name expires and is bought by someone else
      - A proxy keeps pages after you disconnect
      - A DNS server publishes its administrator's password
    correctAnswer: Name lookups travel outside the proxy or tunnel
    explanation: If lookups take the ordinary route, the local network learns which sites you visit even though the connections are proxied.

  - id: staying-anonymous-ping
    chapter: 6
    question: Why does `ping` not travel through Proxychains?
    options:
      - It uses TCP, and the chain carries UDP
      - It uses ICMP, and the chain carries TCP
      - Its packets are too small to be relayed
      - Its packets are already encrypted
    correctAnswer: It uses ICMP, and the chain carries TCP
    explanation: Proxychains redirects TCP connections only, and `ping` does not make one.

  - id: staying-anonymous-free-proxy
    chapter: 6
    question: What is the main risk of a free proxy from a public list?
    options:
      - It shows your MAC address to the sites that you visit
      - It can open the files on your disk
      - It can read HTTPS pages without causing a warning
      - Its operator can read or alter unencrypted traffic
    correctAnswer: Its operator can read or alter unencrypted traffic
    explanation: A proxy handles everything that you send through it and adds no encryption of its own.

  - id: staying-anonymous-vpn-trust
    chapter: 7
    question: With a full-tunnel VPN, who can see both your real address and the sites you connect to?
    options:
      - Other users of the VPN
      - Your internet provider
      - The VPN operator
      - The local Wi-Fi's owner
    correctAnswer: The VPN operator
    explanation: A VPN moves your trust from the local network and your provider to the VPN operator.

  - id: staying-anonymous-split-tunnel
    chapter: 7
    question: What is split tunnelling?
    options:
      - Sending chosen traffic through the VPN and the rest directly
      - Sending traffic through two VPN servers, one after the other
      - Sharing one VPN account between several different devices
      - Using separate keys for uploads and downloads
    correctAnswer: Sending chosen traffic through the VPN and the rest directly
    explanation: With split tunnelling, only some destinations use the tunnel. The rest take the ordinary route.

  - id: staying-anonymous-vpn-second-factor
    chapter: 7
    question: An employee's VPN password is stolen. Which control is most likely to stop the login?
    options:
      - A kill switch on the laptop
      - A private DNS resolver
      - A second login factor
      - A stronger tunnel cipher
    correctAnswer: A second login factor
    explanation: A second factor means that the password alone is not enough. The other controls protect traffic and do not check identity.

  - id: staying-anonymous-vpn-scope
    chapter: 7
    question: A client's VPN lets you reach more servers than the scope lists. Which may you test?
    options:
      - Those that accept your VPN password
      - Those that the signed scope names
      - Those that answer through the tunnel
      - Those with private IP addresses
    correctAnswer: Those that the signed scope names
    explanation: A VPN provides a route. Only the written scope provides permission.
