# The parts believe what the gateway tells them of a visitor, so nothing else may reach them.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: from-each-other
spec:
  podSelector: {}
  ingress:
    - from:
        - podSelector: {}
        - namespaceSelector:
            matchLabels: { kubernetes.io/metadata.name: monitoring }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway-from-anywhere
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: gateway }
  ingress:
    - ports: [{ port: http }]
---
# cert-manager proves the domain through a short-lived pod in this namespace.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: certificate-solver-from-anywhere
spec:
  podSelector:
    matchLabels: { acme.cert-manager.io/http01-solver: 'true' }
  ingress:
    - {}
