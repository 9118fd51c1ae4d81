# What every part is made of. Each folder in ../parts gives it a name and an image.
resources:
  - deployment.yaml
  - service.yaml
  - scaling.yaml
