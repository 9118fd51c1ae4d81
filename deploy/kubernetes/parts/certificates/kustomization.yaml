resources: [../../service]
namePrefix: certificates-
labels:
  - pairs: { app.kubernetes.io/name: certificates }
    includeSelectors: true
images:
  - { name: part, newName: foothold/certificates }
