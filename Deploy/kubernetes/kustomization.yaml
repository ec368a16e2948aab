# kubectl apply --kustomize Deploy/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [deployment.yaml, service.yaml, scaling.yaml]
images:
  # Where you have pushed the image.
  - {name: framewright, newName: registry.example.com/framewright, newTag: 0.1.0}
