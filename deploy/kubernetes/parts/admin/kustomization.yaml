resources: [../../server]
namePrefix: admin-
labels:
  - pairs: { app.kubernetes.io/name: admin }
    includeSelectors: true
images:
  - { name: part, newName: foothold/admin }
