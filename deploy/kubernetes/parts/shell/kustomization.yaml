resources: [../../server]
namePrefix: shell-
labels:
  - pairs: { app.kubernetes.io/name: shell }
    includeSelectors: true
images:
  - { name: part, newName: foothold/shell }
