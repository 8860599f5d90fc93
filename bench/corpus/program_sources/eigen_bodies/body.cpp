#include "body.h"
using namespace Eigen;

DEVICE static Matrix3d worldInertia(const Body &body) {
  return body.rotation * body.inertia * body.rotation.transpose();
}

DEVICE Vector3d spin(const Body &body) {
  return worldInertia(body).inverse() * body.momentum;
}

DEVICE void advance(Body &body, const Load &load, double seconds) {
  body.velocity += seconds * load.force;
  body.position += seconds * body.velocity;
  body.momentum += seconds * load.torque;
  Vector3d turn = seconds * spin(body);
  body.rotation =
      AngleAxisd(turn.norm(), turn.normalized()).toRotationMatrix() *
      body.rotation;
}

DEVICE void principalAxes(const Body &body, Vector3d &moments, Matrix3d &axes) {
  SelfAdjointEigenSolver<Matrix3d> solver;
  solver.computeDirect(worldInertia(body));
  moments = solver.eigenvalues();
  axes = solver.eigenvectors();
}
