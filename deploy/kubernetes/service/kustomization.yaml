# A server that has data: it gets the shared secrets, and migrates its schema before it serves.
resources:
  - ../server

patches:
  - path: deployment.yaml
