resources: [../../service]
namePrefix: billing-
labels:
  - pairs: { app.kubernetes.io/name: billing }
    includeSelectors: true
images:
  - { name: part, newName: foothold/billing }
patches:
  - target: { kind: Deployment }
    patch: |-
      - op: add
        path: /spec/template/spec/initContainers/0/envFrom/-
        value: { secretRef: { name: billing } }
      - op: add
        path: /spec/template/spec/containers/0/envFrom/-
        value: { secretRef: { name: billing } }
