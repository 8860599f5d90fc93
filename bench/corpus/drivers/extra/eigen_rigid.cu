#include "gpu.h"
#include <Eigen/Dense>
using namespace Eigen;
KERNEL chain(const double *joints, double *out, int n) {
  const double *j = joints + 7 * n * TID;
  Isometry3d pose = Isometry3d::Identity();
  for (int k = 0; k < n; k++, j += 7) {
    Isometry3d link = Isometry3d::Identity();
    link.linear() = Quaterniond(j).normalized().toRotationMatrix();
    link.translation() = Map<const Vector3d>(j + 4);
    pose = pose * link;
  }
  Map<Matrix4d>(out + 16 * TID) = pose.inverse().matrix();
}
KERNEL filter(const float *model, float *state) {
  Matrix4f h = Map<const Matrix4f>(model), p = Map<Matrix4f>(state + 16 * TID);
  Matrix4f innovation = h * p * h.transpose() + Matrix4f::Identity();
  Matrix4f gain = p * h.transpose() * innovation.inverse();
  Map<Matrix4f>(state + 16 * TID) = (Matrix4f::Identity() - gain * h) * p;
}
