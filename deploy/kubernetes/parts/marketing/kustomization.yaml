resources: [../../server]
namePrefix: marketing-
labels:
  - pairs: { app.kubernetes.io/name: marketing }
    includeSelectors: true
images:
  - { name: part, newName: foothold/marketing }
