#include "body.h"
using namespace Eigen;

DEVICE void addContact(const Body &body, const Body &other, Load &load) {
  Vector3d gap = other.position - body.position;
  double overlap = 2 - gap.norm();
  if (overlap <= 0)
    return;
  Vector3d normal = gap.normalized();
  Vector3d slip =
      other.velocity - body.velocity - (spin(body) + spin(other)).cross(normal);
  Vector3d force =
      0.3 * (slip - slip.dot(normal) * normal) - 100 * overlap * normal;
  load.force += force;
  load.torque += normal.cross(force);
}
