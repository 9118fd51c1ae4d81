resources: [../../server]
namePrefix: learn-
labels:
  - pairs: { app.kubernetes.io/name: learn }
    includeSelectors: true
images:
  - { name: part, newName: foothold/learn }
